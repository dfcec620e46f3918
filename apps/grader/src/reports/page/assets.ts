// The report is one file, so it carries its own style and script. The review page starts from the same style.

export const STYLE: string = `
:root { color-scheme: light dark; --ink: #1d232b; --paper: #fff; --faint: #56606c; --line: #d5dae1;
  --shade: #f3f5f8; --pass: #17663a; --fail: #b3261e; --doubt: #7a5200; --wash: #fff6dd; --link: #0b57b0; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e8ebef; --paper: #15191e; --faint: #a9b2bd; --line: #39414b; --shade: #1f252c;
    --pass: #7bd69c; --fail: #ff9a92; --doubt: #f2c866; --wash: #2e2814; --link: #93c2ff; }
}
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.45 system-ui, sans-serif; }
.report { max-width: 72rem; margin: auto; padding: 1rem; }
h1 { margin-bottom: 0; }
h2 { margin: 1.6rem 0 .5rem; font-size: 1.15rem; }
h3 { margin: .8rem 0 .3rem; font-size: 1rem; }
p, li { overflow-wrap: anywhere; }
.evidence li { white-space: pre-wrap; }
table { border-collapse: collapse; }
th, td { padding: .3rem .5rem; text-align: left; vertical-align: top; }
button { padding: .15rem 0; border: 0; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer; }
pre { margin: 0; padding: .6rem; border: 1px solid var(--line); background: var(--paper); font-size: .85rem;
  white-space: pre-wrap; overflow-wrap: anywhere; }
.faint { color: var(--faint); font-weight: normal; }
.pass { color: var(--pass); }
.fail { color: var(--fail); font-weight: 600; }
.cannot-tell { color: var(--doubt); font-weight: 600; }
#chart { width: 100%; font-size: .9rem; }
#chart td:first-of-type { width: 32%; }
#chart th { width: 6rem; font-weight: normal; }
#chart th, #chart td { padding-block: .1rem; }
#chart svg { width: 40%; height: .9rem; margin-right: .6rem; background: var(--shade); fill: currentColor; vertical-align: middle; }
.scroller { overflow-x: auto; container-type: inline-size; }
#marks { width: 100%; font-size: .9rem; white-space: nowrap; }
#marks thead th { border-bottom: 2px solid var(--line); }
#marks tbody { border-bottom: 1px solid var(--line); }
#marks tbody tr:first-child td { padding-top: .45rem; }
#marks tbody button { color: var(--link); }
.doubtful tr:first-child { background: var(--wash); }
.evidence td { padding: .2rem 1rem 1rem; background: var(--shade); white-space: normal; }
.evidence div { position: sticky; left: 1rem; max-width: calc(100cqw - 2rem); }
[aria-expanded]::before { content: "▸ " / ""; }
[aria-expanded="true"]::before { content: "▾ " / ""; }
[aria-sort="ascending"] button::after { content: " ▲" / ""; }
[aria-sort="descending"] button::after { content: " ▼" / ""; }
`;

export const SCRIPT: string = `
const table = document.getElementById('marks');
const { compare } = new Intl.Collator(undefined, { numeric: true });

function toggle(button, isOpen) {
  button.setAttribute('aria-expanded', isOpen);
  document.getElementById(button.getAttribute('aria-controls')).hidden = !isOpen;
}

function sortBy(heading) {
  const sign = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  table.querySelector('[aria-sort]')?.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  const cellOf = (student) => student.rows[0].cells[heading.cellIndex];
  const order = (one, other) =>
    one.dataset.rank ? one.dataset.rank - other.dataset.rank : compare(one.textContent, other.textContent);
  table.append(...[...table.tBodies].sort((one, other) => sign * order(cellOf(one), cellOf(other))));
}

// Without a script, all the evidence stays open.
for (const button of table.querySelectorAll('[aria-controls]')) toggle(button, false);
table.addEventListener('click', ({ target }) => {
  const button = target.closest('button');
  if (button?.closest('thead')) sortBy(button.parentElement);
  else if (button) toggle(button, button.getAttribute('aria-expanded') === 'false');
});
`;

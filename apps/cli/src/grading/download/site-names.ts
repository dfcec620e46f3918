// How Canvas and Moodle name the files and folders of a download.

/** What a name at the top of a download says. */
export interface SiteName {
  readonly site: 'Canvas' | 'Moodle';
  readonly student: string;
  readonly id: string;
  readonly isLate: boolean;
  /** What the student called it. Moodle's folders have no name of their own. */
  readonly ownName: string;
  /** Canvas numbers its files as they are uploaded. */
  readonly upload: number;
}

const MOODLE = /^(?<student>.+)_(?<id>\d+)_assignsubmission_[a-z]+(_(?<ownName>.*))?$/s;
const CANVAS_FILE = String.raw`((?<upload>\d+)_(?<ownName>.+)|(?<entry>(text|link)\.html))$`;
const CANVAS = [
  String.raw`^(?<late>LATE_)?(?<student>anon)_(?<id>[a-z\d]+)_`,
  String.raw`^(?<student>.+?)(?<late>[_-]LATE)?_(?<id>\d+)_`,
].map((start) => new RegExp(start + CANVAS_FILE, 'is'));

/** What blind marking calls everybody. */
const NOBODY = /^(anon|Participant)$/;

export function readSiteName(name: string): SiteName | undefined {
  const pattern = [MOODLE, ...CANVAS].find((it) => it.test(name));
  if (!pattern) return undefined;
  const { student = '', id = '', late, upload, ownName, entry } = pattern.exec(name)?.groups ?? {};
  return {
    site: pattern === MOODLE ? 'Moodle' : 'Canvas',
    student: (NOBODY.test(student) ? `${student} ${id}` : student).normalize(),
    id,
    isLate: late !== undefined,
    ownName: ownName ?? entry ?? '',
    upload: Number(upload ?? 0),
  };
}

/** `main.cpp` for the `main-1.cpp` that Canvas makes of a file that is uploaded again. */
export function withoutUploadCount(name: string): string {
  return name.replace(/(?<=.)(-\d{1,2})+(?=(\.[^.]+)?$)/, '');
}

export const INK = {
  text: '#1c1c1c',
  accent: '#1f4e79',
  rule: '#b8c4d0',
  tint: '#e9f0f7',
} as const;

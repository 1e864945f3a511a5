// What the lists of rewrites share.

export const SIZE = 'weak|slow|strong|fast|quick|big|small|heavy|powerful|inaccurate';

export type Rewrite = readonly [pattern: RegExp, plain: string | ((whole: string, ...parts: string[]) => string)];
export const pattern = (source: string): RegExp => new RegExp(source, 'i');

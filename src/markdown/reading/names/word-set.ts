export const words = (list: string) => new Set(list.trim().split(/\s+/));

/** site.py writes this module from calibration.json. */
export const DATA: { curves: Record<number, number[]> };

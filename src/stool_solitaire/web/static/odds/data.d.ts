/** Simulated games by cards left (0, 2, 4...), by the name of their rules. site.py writes it. */
export const SIMULATED: Record<string, number[]>;

// The views that a tribe's run has beside the usual ones. Every run's page loads this much.

export const TRIBE_VIEWS = ["journal", "miniature", "board"] as const;
export type TribeView = (typeof TRIBE_VIEWS)[number];

export const isTribes = (view: string): view is TribeView => TRIBE_VIEWS.some((id) => id === view);

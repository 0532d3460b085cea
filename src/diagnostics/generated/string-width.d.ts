export function loadStringWidth(): typeof import('string-width').default;

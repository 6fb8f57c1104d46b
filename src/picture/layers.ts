export function forgetLayers(): void {}

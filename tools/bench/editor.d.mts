export function benchEditor(): Promise<void>;

// Gives every unit test a clock of its own, which moves only when the test says so.
import { afterEach, beforeEach, vi } from "vitest";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

// Finds out what has become of a dashboard's kernel, so that the page can start again by itself.

export interface PageConfig {
  baseUrl: string;
  kernelId: string;
  fullStaticUrl: string;
}

/** A kernel is "lost" if it has stopped or has no line to this page, while its server still answers. */
export type Health = "well" | "lost" | "unreachable";

const ASK_EVERY_MS = 2000;
const IDLE_ASKS = 4; // in a row, since a reply may still be on its way

export function pageConfig(): PageConfig | null {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  return config.kernelId ? config : null;
}

export async function health(config: PageConfig, needsLine: boolean): Promise<Health | "idle"> {
  const ask = (url: string) => fetch(url, { cache: "no-store", redirect: "error" });
  try {
    const reply = await ask(`${config.baseUrl}api/kernels/${config.kernelId}`);
    if (reply.ok) {
      if (!needsLine) return "well";
      const { connections, execution_state } = await reply.json();
      if (!connections) return "lost";
      return execution_state === "busy" ? "well" : "idle";
    }
    // Once Binder has stopped the whole server, a reload would only swap this page for an error.
    const isServed = reply.status === 404 && (await ask(`${config.fullStaticUrl}/voila.js`)).ok;
    return isServed ? "lost" : "unreachable";
  } catch {
    return "unreachable";
  }
}

/**
 * Reports the kernel's health every few seconds, until the result is called.
 * With `needsLine` the page is waiting for a reply, so a kernel that stays idle is lost:
 * Jupyter restarts a killed one under the same id, and it then knows nothing of this page.
 */
export function watchKernel(needsLine: boolean, report: (health: Health) => void): () => void {
  let isWatching = true;
  let idleAsks = 0;
  async function watch(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    const config = isWatching && pageConfig();
    const found = config && (await health(config, needsLine));
    idleAsks = found === "idle" ? idleAsks + 1 : 0;
    const ifIdle = idleAsks < IDLE_ASKS ? "well" : "lost";
    if (isWatching && found) report(found === "idle" ? ifIdle : found);
    if (isWatching) watch();
  }
  watch();
  return () => {
    isWatching = false;
  };
}

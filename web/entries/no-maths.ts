// A JupyterLab extension for the dashboard's page alone. Voilà would load MathJax, a seventh of all
// its code, to typeset an empty box. This offers a typesetter in its place that does nothing.

type Scope = Record<string, Record<string, { get(): Promise<() => { ILatexTypesetter: unknown }> }>>;

let shared: Scope = {};

const container = {
  init(scope: Scope): void {
    shared = scope;
  },
  async get() {
    const [rendermime] = Object.values(shared["@jupyterlab/rendermime"] ?? {});
    const provides = (await rendermime?.get())?.().ILatexTypesetter;
    return () => ({ id: "geoquiz:no-maths", provides, activate: () => ({ typeset() {} }) });
  },
};

Object.assign(window, { _JUPYTERLAB: { ...Reflect.get(window, "_JUPYTERLAB"), geoquiz: container } });

// anywidget loads a single module. Ours arrive as text, and this joins them into one,
// since a browser would fetch each of them in a request of its own.
// So a module imports only with `import { a, b } from`, and exports only a `function` or a `const`.

function join(name, sources, joined) {
  if (joined.has(name)) return;
  const exported = [];
  const body = sources[name]
    .replace(/^import (\{[^}]*\}) from "(\.[^"]+)";/gm, (_, names, path) => {
      const imported = new URL(path, `file:///${name}`).pathname.slice(1);
      join(imported, sources, joined);
      return `const ${names} = modules["${imported}"];`;
    })
    .replace(/^export ((?:async )?(?:function|const) (\w+))/gm, (_, declaration, each) => (exported.push(each), declaration));
  joined.set(name, `modules["${name}"] = (() => {\n${body}\nreturn { ${exported} };\n})();`);
}

export default {
  async render({ model, el }) {
    const joined = new Map();
    join("app.js", model.get("kit").modules, joined);
    const whole = ["const modules = {};", ...joined.values(), 'export const { mount } = modules["app.js"];'].join("\n");
    const { mount } = await import(URL.createObjectURL(new Blob([whole], { type: "text/javascript" })));
    return mount(model, el);
  },
};

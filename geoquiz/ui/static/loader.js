// anywidget loads a single module. This one links ours, which arrive as text, to each other.

function link(name, sources, urls) {
  if (!urls.has(name)) {
    const linked = sources[name].replace(/ from "(\.[^"]+)";/g, (_, path) => {
      const imported = new URL(path, `file:///${name}`).pathname.slice(1);
      return ` from "${link(imported, sources, urls)}";`;
    });
    urls.set(name, URL.createObjectURL(new Blob([linked], { type: "text/javascript" })));
  }
  return urls.get(name);
}

export default {
  async render({ model, el }) {
    const { mount } = await import(link("app.js", model.get("kit").modules, new Map()));
    return mount(model, el);
  },
};

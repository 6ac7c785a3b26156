// All the script that each widget carries. It hands over to the kit's.

interface Props {
  model: { get(name: "_kit"): string };
  host: {
    getWidget(reference: string): Promise<{ exports: { code: Promise<{ render(props: Props): unknown }> } }>;
  };
}

async function render(props: Props): Promise<unknown> {
  const kit = await props.host.getWidget(props.model.get("_kit").replace("IPY_MODEL_", "anywidget:"));
  return (await kit.exports.code).render(props);
}

export default { render };

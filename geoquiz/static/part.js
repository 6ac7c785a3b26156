async function t(e){return(await(await e.host.getWidget(e.model.get("_kit").replace("IPY_MODEL_","anywidget:"))).exports.code).render(e)}var n={render:t};export{n as default};

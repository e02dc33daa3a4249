// Draw a ShapeWorld scene, with an outline around each shape that the evidence points at.

const shapeName = (shape) => `${shape.colour} ${shape.shape}`;

function scenePicture(scene, places) {
  const polygon = (shape, attributes) =>
    svgElement("polygon", {
      points: data.scene.outlines[shape.shape],
      transform: `matrix(${shape.matrix})`,
      ...attributes,
    });
  const outlined = scene.shapes.filter((shape) => placesAt(shape, places).length);
  const listed = scene.shapes.map(shapeName).join(", ");
  const description = `A picture of ${counted(scene.shapes.length, "shape")}: ${listed}.`;
  // A white stroke and a narrower dark one make a ring that stands clear of a shape of any colour.
  const ring = (shape) => [
    polygon(shape, { class: "outline" }),
    polygon(shape, { class: "gap", stroke: data.scene.background }),
  ];
  const filled = (shape) => polygon(shape, { class: "shape", fill: shape.fill });
  return svgElement(
    "svg",
    { class: "scene", viewBox: "-0.02 -0.02 1.04 1.04", role: "img", "aria-label": description },
    svgElement("rect", { x: -1, y: -1, width: 3, height: 3, fill: data.scene.background }),
    scene.shapes.filter((shape) => !outlined.includes(shape)).map(filled),
    // The outlined shapes come last, so that nothing hides them.
    outlined.map((shape) => [ring(shape), filled(shape)]),
  );
}

// Draw the picture with a list of its shapes, in which every shape has a line of its own.
function sceneView(scene, places) {
  const lines = scene.shapes.map((shape) =>
    element("li", cellView({ ...shape, text: shapeName(shape) }, places)),
  );
  return element(
    "div.scene-view",
    scenePicture(scene, places),
    element("div", element("b", counted(scene.shapes.length, "shape")), element("ul", lines)),
  );
}

const { config, specs } = JSON.parse(document.getElementById("charts").textContent);

// Vega groups rows in plain objects, so a value such as "constructor" would break it. The added joiner is invisible.
for (const row of specs.flatMap((spec) => Object.values(spec.datasets).flat())) {
  for (const [column, value] of Object.entries(row)) {
    if (typeof value === "string" && value in Object.prototype) row[column] += "\u2060";
  }
}

const charts = [...document.querySelectorAll(".chart")].map((element, at) => ({ element, spec: specs[at] }));

async function draw(chart) {
  const width = chart.element.clientWidth;
  if (!width || width === chart.width) return;
  chart.width = width;
  chart.drawn?.finalize();
  const single = "mark" in chart.spec || "layer" in chart.spec;
  const size = single ? { width, autosize: { type: "fit-x", contains: "padding" } } : {};
  // With `ast`, Vega interprets its expressions; the page's policy forbids compiling them.
  const options = { config, renderer: "svg", actions: false, ast: true, mode: "vega-lite" };
  try {
    chart.drawn = await vegaEmbed(chart.element, structuredClone({ ...size, ...chart.spec }), options);
    if (!chart.element.querySelector(".role-mark")) throw new Error("the browser's console says why");
  } catch (error) {
    chart.element.classList.add("failed");
    chart.element.textContent = `This chart could not be drawn: ${error.message}`;
  }
}

async function drawAll() {
  const closed = (chart) => Boolean(chart.element.closest(".closed"));
  for (const chart of [...charts].sort((a, b) => closed(a) - closed(b))) {
    await draw(chart);
    await new Promise((resume) => setTimeout(resume));
  }
}

// Sections that have a tab of the same name follow each other, and the clicked button stays where it is.
function choose(clicked) {
  const top = clicked.getBoundingClientRect().top;
  for (const bar of document.querySelectorAll(".tabs")) {
    const buttons = [...bar.children];
    const chosen = buttons.find((button) => button.textContent === clicked.textContent);
    if (!chosen) continue;
    bar.parentElement.querySelectorAll(".tab").forEach((tab, at) => {
      tab.classList.toggle("closed", buttons[at] !== chosen);
      buttons[at].setAttribute("aria-pressed", buttons[at] === chosen);
    });
  }
  scrollBy(0, clicked.getBoundingClientRect().top - top);
}

for (const button of document.querySelectorAll(".tabs button")) button.addEventListener("click", () => choose(button));
let drawing = drawAll();
addEventListener("resize", () => (drawing = drawing.then(drawAll)));

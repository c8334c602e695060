// From file://, a browser opens a link to JSON instead of saving it, and cannot fetch it either.
"use strict";
if (location.protocol === "file:") {
  const link = document.getElementById("download");
  link.addEventListener("click", (event) => {
    if (link.protocol === "blob:") return;
    event.preventDefault();
    const script = Object.assign(document.createElement("script"), { src: link.dataset.script });
    script.addEventListener("load", () => {
      link.href = URL.createObjectURL(new Blob([window.treeFile], { type: "application/json" }));
      link.click();
    });
    document.head.append(script);
  });
}

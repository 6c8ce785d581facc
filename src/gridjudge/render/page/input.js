// Handing over the whole input, of which the page shows only the start.

function saveInput({ input, inputName }) {
  const href = URL.createObjectURL(new Blob([new Int8Array(input)], { type: "text/plain" }));
  html("a", { href, download: inputName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether the browser took it. One that refuses its clipboard to a file may still obey the older command. */
async function copyInput({ input }) {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(new Int8Array(input));
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    let isCopied = false;
    const supply = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
      isCopied = true;
    };
    document.addEventListener("copy", supply);
    document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return isCopied;
  }
}

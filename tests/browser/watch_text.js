// Runs before each page of a test. A value that went missing on its way into any text or attribute
// is reported as an error of the page, which fails the test.

{
  const MISSING = /\bundefined|\bNaN|\[object |\{\w+(:\w+)?(\/\w+)?\}/;

  /** @param {string | null} text */
  const check = (text) =>
    MISSING.test(text) && reportError(new Error(`The page shows "${text.slice(0, 200)}"`));

  /** @param {Node} node */
  const look = (node) => {
    if (node instanceof Text && !node.parentElement?.closest("script, body > pre"))
      check(node.data);
    for (const { value } of node.attributes ?? []) check(value);
    node.childNodes.forEach(look);
  };

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes, attributeName } of changes) {
      if (type === "attributes") check(target.getAttribute(attributeName));
      else if (type === "characterData") look(target);
      else addedNodes.forEach(look);
    }
    // No change to a field's value is reported.
    for (const field of document.querySelectorAll("[readonly]")) check(field.value);
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => window.print());
}

// After a failed save, start at the first field that needs fixing.
document.querySelector('[aria-invalid="true"]')?.focus();

// The team's configuration, imported above as `theirs`, pointed at the app on trial.
const { url, chromium, out, file } = JSON.parse(process.env.CODESIGN_SPEC);
const config = theirs.default ?? theirs;
const projects = config.projects ?? [{}];
const isNeeded = (project) => projects.some((each) => each.dependencies?.includes(project.name) || each.teardown === project.name && project.name);
const isChromium = ({ use = {} }) => (use.browserName ?? use.defaultBrowserType ?? "chromium") === "chromium";
const chosen = projects.find((each) => !isNeeded(each) && isChromium(each)) ?? {};

function pointed(project) {
  const use = { ...config.use, ...project.use };
  const { pathname } = new URL(use.baseURL ?? url);
  const launchOptions = { ...use.launchOptions, executablePath: chromium, args: ["--disable-gpu", ...(use.launchOptions?.args ?? [])] };
  const ours = { browserName: "chromium", channel: undefined, headless: true, screenshot: "on", trace: "off", video: "off" };
  return { ...project, retries: 0, outputDir: `${out}/results`, use: { ...use, ...ours, baseURL: url + pathname, launchOptions } };
}

// Set-up projects run only as the chosen one's dependencies.
const wanted = new Set([chosen]);
for (const project of wanted) {
  for (const name of [...(project.dependencies ?? []), project.teardown]) projects.filter((each) => name && each.name === name).forEach((each) => wanted.add(each));
}
const only = { testMatch: new RegExp(`^${file.replace(/[^\w/]/g, "\\$&")}$`), testIgnore: [] };

export default {
  ...config,
  webServer: undefined,
  workers: 1,
  maxFailures: 0,
  forbidOnly: true,
  updateSnapshots: "none",
  reporter: [["json", { outputFile: `${out}/report.json` }]],
  projects: [...wanted].map((each) => pointed(each === chosen ? { ...each, ...only } : each)),
};

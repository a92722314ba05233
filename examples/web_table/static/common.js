// What every page needs: elements, labels, and requests that show when they are slow.

export const $ = (id) => document.getElementById(id);
export const labels = { offline: "The server is not answering." };
export const page = { language: null };

// Names and reasons come from people, so they are only ever set as text.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

let slow = 0;
function countSlow(change) {
  slow += change;
  $("waiting").hidden = slow === 0;
}

// Gives the answer, or null if there is none. A refusal is thrown, with the server's sentence.
export async function request(path, { query = {}, body } = {}) {
  const search = new URLSearchParams({ ...query, ...(page.language && page) });
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let late = false;
  const timer = setTimeout(() => ((late = true), countSlow(1)), 400);
  try {
    const signal = AbortSignal.timeout(60_000);
    const response = await fetch(`${path}?${search}`, { ...post, signal });
    const answer = response.status === 204 ? null : await response.json();
    if (response.ok) return answer;
    throw { status: response.status, ...answer };
  } catch (error) {
    throw error.status ? error : { detail: labels.offline };
  } finally {
    clearTimeout(timer);
    if (late) countSlow(-1);
  }
}

export async function speak(language) {
  page.language = language;
  const answer = await request("/labels");
  Object.assign(labels, answer.labels);
  document.documentElement.lang = language.replace("_", "-");
  for (const each of document.querySelectorAll("[data-label]")) {
    each.textContent = labels[each.dataset.label];
  }
  for (const each of document.querySelectorAll("[data-title]")) {
    each.title = each.ariaLabel = labels[each.dataset.title];
  }
  const choices = Object.entries(answer.languages);
  $("language").replaceChildren(...choices.map(([code, name]) => new Option(name, code)));
  $("language").value = language;
}

// The first on offer of: the address's language, the one last chosen here, and the browser's.
export async function likeliestLanguage() {
  const offered = Object.keys((await request("/labels")).languages);
  const asked = new URLSearchParams(location.search).get("language");
  const family = (code) => code.split(/[-_]/)[0];
  const offerFor = (code) =>
    offered.includes(code) ? code : offered.find((each) => family(each) === family(code));
  const wanted = [asked, localStorage.language, ...navigator.languages].filter(Boolean);
  return wanted.map(offerFor).find(Boolean) ?? "en";
}

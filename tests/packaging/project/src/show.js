export async function show(answer) {
  const output = document.createElement('output');
  output.textContent = await answer.catch((error) => `${error.name} ${error.code}: ${error.message}`);
  document.body.append(output);
}

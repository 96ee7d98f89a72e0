// A refusal is an outcome like any other.

export async function outcome(call, given) {
  try {
    return await call(...given);
  } catch (error) {
    if (error.constructor !== Error) throw error;
    return { error: error.message };
  }
}

// Runs a texture's recipe: a list of assignments, each computed for the whole picture at once.
//
//     function mottle base amount { result = vary(base, noise(4, 4, 5), amount) }
//     texture clay { size 256 256; colour = mottle(rgb(150, 90, 60), 0.1) }
//
// `u` and `v` run from 0 to 1 across and down the picture. Each call of a built-in function gets
// a seed of its own, from the recipe's name and the order of the calls.
#pragma once

#include <map>
#include <span>
#include <string>

#include "pack/paint/builtins.h"
#include "pack/source.h"

namespace oiw::pack {

using Variables = std::map<std::string, Value, std::less<>>;

inline constexpr int maxRecipeNesting = 64;  // of brackets and calls together
inline constexpr int maxRecipeSteps = 10'000;

bool isAssignment(const Statement& statement);

// Gives `inputs` and all that the recipe's assignments add. Its other children are left to the
// caller. `sources` is searched for the functions that it calls.
Variables runRecipe(const Statement& recipe, std::span<const Statement> sources, Size size,
                    Variables inputs = {});

}  // namespace oiw::pack

// Variables and templates, for sources that would otherwise repeat themselves. docs/base-pack.md describes
// them.
#pragma once

#include <span>
#include <vector>

#include "pack/source.h"

namespace oiw::pack {

inline constexpr size_t maxExpandedWords = 1'000'000;

// Carries out `template`, `let`, `default`, `each` and `group`, and puts the values of `$name` and `=sum`
// into words. A statement that a template made names the place of the outermost call as well as its own.
std::vector<Statement> expandTemplates(std::span<const Statement> sources);

}  // namespace oiw::pack

// The `alias` and `curve` statements of content/sounds.
#pragma once

#include <span>

#include "assets/bundle.h"
#include "formats/sound/channels.h"
#include "pack/source.h"

namespace oiw::pack {

// Of a `sound` statement's take: a loaded sound's name, or a path below sound/.
std::string soundFileName(const Statement& sound, int take);

// Adds the aliases and curves to `zone`. An alias whose name has a `*` is made for each name in `wanted` that
// fits and has none yet. Throws if any is left over.
void compileAliases(std::span<const Statement> sources, std::span<const formats::SoundChannel> channels,
                    std::span<const std::string> wanted, assets::Bundle& zone);

}  // namespace oiw::pack

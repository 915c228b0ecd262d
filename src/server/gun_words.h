// Another game's guns in the words of the `class` command.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/level.h"

namespace oiw::server {

// In lower case, and with each such gun and the attachments that follow it as one word, its whole name:
// `t5:ak47 reflex extclip variant3 usp` gives "t5:ak47_extclip_reflex_mp", "variant3" and "usp".
std::vector<std::string> foldGunWords(std::span<const std::string_view> words, const sim::Level& level);

// Of a class whose guns the level has. Throws as sim::parseLoadout does.
sim::Loadout parseClass(std::span<const std::string_view> words, const sim::Level& level);

}  // namespace oiw::server

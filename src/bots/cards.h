// The ranks, emblems and characters that bots show.
#pragma once

#include "base/random.h"
#include "sim/card.h"
#include "sim/characters.h"

namespace oiw::bots {

// Better bots tend to hold higher ranks. It has no character yet.
sim::Card inventCard(float skill, base::Random random);

// Those of the base pack and of one multiplayer zone, so that a match has one more zone to load at most.
// On another game's map, such as "t5-mp_nuked", they are that game's.
std::vector<sim::Character> pickCast(std::span<const sim::Character> characters, base::Random random,
                                     std::string_view map = {});

// One of that side, or for half of all bots 0, the map's own uniform.
sim::CharacterId pickCharacter(std::span<const sim::Character> cast, sim::Team side, base::Random random);

}  // namespace oiw::bots

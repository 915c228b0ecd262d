// A weapon of another game as a server tells of it, and as a replay keeps it: what the rules read, and no
// name of a model, a sound or a picture.
#pragma once

#include <string>
#include <vector>

#include "base/bit_codec.h"

namespace oiw::assets {
struct Weapon;
}

namespace oiw::net {

inline constexpr size_t maxGunNameBytes = 95;

// Its fields go by a hash of their key in a weapon file, so a later release may have more. Those that are as
// a new assets::Weapon has them are left out.
struct OtherGun {
    std::string name;
    bool hasScope = false;
    std::vector<std::pair<uint32_t, uint32_t>> numbers;   // a real's bits
    std::vector<std::pair<uint32_t, std::string>> words;  // such as the name of its ammunition

    bool operator==(const OtherGun&) const = default;
};

// Lower-case letters, digits, underscores, hyphens and full stops, with one colon among them.
bool isGunName(std::string_view name);

// Whether the rules read the text with that key. Any other names an asset.
bool isRuleWord(std::string_view key);

OtherGun figuresOf(assets::Weapon weapon);
// Within the simulation's limits. Throws for figures that no weapon file can hold.
assets::Weapon weaponOf(const OtherGun& gun);

void describeGun(base::BitWriter& out, const OtherGun& gun);
// Throws unless `weaponOf` takes it.
void describeGun(base::BitReader& in, OtherGun& gun);

}  // namespace oiw::net

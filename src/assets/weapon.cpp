#include "assets/weapon.h"

#include <cmath>

#include "assets/weapon_fields.h"
#include "base/error.h"

namespace oiw::assets {

void validate(const Weapon& weapon) {
    Weapon copy = weapon;
    for (const auto& [key, member] : fieldsOf(copy)) {
        const auto* real = std::get_if<float*>(&member);
        const auto* word = std::get_if<WeaponField::Word>(&member);
        if ((real != nullptr && !std::isfinite(**real)) ||
            (word != nullptr && *word->value >= word->words.size())) {
            base::fail("weapon '{}': {} is out of range", weapon.name, key);
        }
    }
}

}  // namespace oiw::assets

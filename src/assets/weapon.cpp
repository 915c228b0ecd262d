#include "assets/weapon.h"

#include <algorithm>
#include <cmath>

#include "assets/weapon_fields.h"
#include "base/error.h"

namespace oiw::assets {
namespace {

bool isUsableFigure(const std::string& /*name*/) {
    return true;
}

bool isUsableFigure(int value) {
    return value >= 0 && value <= maxWeaponFigure;
}

bool isUsableFigure(float value) {
    return std::isfinite(value);
}

bool isUsableFigure(const std::array<float, hitLocationCount>& values) {
    return std::all_of(values.begin(), values.end(), [](float value) { return std::isfinite(value); });
}

}  // namespace

void validate(const Weapon& weapon) {
    forEachField(weapon, [&](std::string_view key, const auto& value) {
        if (!isUsableFigure(value)) base::fail("weapon '{}': {} is out of range", weapon.name, key);
    });
}

}  // namespace oiw::assets

#include <algorithm>

#include "assets/weapon_fields.h"
#include "formats/zone/iw3/convert.h"

namespace oiw::formats::zone::iw3 {

assets::Weapon readWeapon(const Record& record) {
    assets::Weapon weapon{.name = record.assetName()};
    assets::forEachField(weapon, [&]<typename T>(std::string_view key, T& value) {
        if constexpr (std::is_same_v<T, std::string>) {
            value = record.text(key);
        } else if constexpr (std::is_same_v<T, int>) {
            // Mods write 999999999 for "without end".
            value = std::clamp(record.get<int>(key), 0, assets::maxWeaponFigure);
        } else {
            value = record.get<T>(key);
        }
    });
    return weapon;
}

void write(const assets::Weapon& weapon, const Draft& draft) {
    // The original takes a weapon's strings to be empty, never null.
    for (const Field& field : draft.type().fields) {
        if (field.type->kind == Type::Kind::String && field.name != "name") draft.setText(field.name, "");
    }
    assets::forEachField(weapon, [&]<typename T>(std::string_view key, const T& value) {
        if constexpr (std::is_same_v<T, std::string>) {
            draft.setText(key, value);
        } else {
            draft.set(key, value);
        }
    });
}

}  // namespace oiw::formats::zone::iw3

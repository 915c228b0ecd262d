// Reads a `weapon` statement. Its keys are those of CoD4's weapon files, and its times are seconds.
#include <algorithm>

#include "assets/weapon_fields.h"
#include "formats/text/info_string.h"
#include "formats/text/weapon_file.h"
#include "pack/models/models.h"

namespace oiw::pack {

assets::Weapon compileWeapon(const Statement& source) {
    if (source.keyword != "weapon") source.fail(fmt::format("expected 'weapon', not '{}'", source.keyword));
    source.expectArguments(1);
    assets::Weapon blank;
    const std::vector<assets::WeaponField> fields = fieldsOf(blank);
    std::string file = "WEAPONFILE";
    for (const Statement& line : source.children) {
        line.expectArguments(1);
        if (std::none_of(fields.begin(), fields.end(),
                         [&](const auto& field) { return field.key == line.keyword; }))
            line.fail(fmt::format("a weapon has no key '{}'", line.keyword));
        formats::appendInfo(file, line.keyword, line.word(0));
    }
    return formats::readWeaponFile(file, source.word(0), fmt::format("{}:{}", source.file, source.line));
}

}  // namespace oiw::pack

#include "pack/install.h"

#include "formats/iwd.h"
#include "formats/iwi.h"
#include "formats/zone/zone.h"
#include "pack/contents.h"
#include "pack/sounds/install.h"

namespace oiw::pack {

void installZones(const base::Path& contentFolder, const base::Path& packFolder) {
    PackZones zones = compileZones(contentFolder);
    addSounds(contentFolder, zones.common.weapons, zones.localizedCommon);
    const base::Path folder = packFolder / "zone" / "english";
    for (const auto& [name, zone] : {std::pair{"code_post_gfx_mp.ff", &zones.codePostGfx},
                                     {"localized_code_post_gfx_mp.ff", &zones.localizedCodePostGfx},
                                     {"ui_mp.ff", &zones.ui},
                                     {"common_mp.ff", &zones.common},
                                     {"localized_common_mp.ff", &zones.localizedCommon}})
        base::writeFile(folder / name, formats::writeZone(*zone));
}

void installImages(const base::Path& contentFolder, const base::Path& packFolder) {
    std::vector<formats::IwdFile> files;
    for (const assets::Image& image : paintImages(contentFolder)) {
        if (!image.pixels) continue;
        files.push_back({fmt::format("images/{}.iwi", image.name), formats::writeIwi(*image.pixels)});
    }
    base::writeFile(packFolder / "main" / "iw_00.iwd", formats::writeIwd(files));
}

}  // namespace oiw::pack

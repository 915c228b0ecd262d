#include "pack/install.h"

#include "formats/iwd.h"
#include "formats/iwi.h"
#include "formats/zone/zone.h"
#include "pack/contents.h"

namespace oiw::pack {

void installZones(const base::Path& contentFolder, const base::Path& packFolder) {
    const PackZones zones = compileZones(contentFolder);
    const base::Path folder = packFolder / "zone" / "english";
    base::writeFile(folder / "code_post_gfx_mp.ff", formats::writeZone(zones.codePostGfx));
    base::writeFile(folder / "localized_code_post_gfx_mp.ff", formats::writeZone(zones.localizedCodePostGfx));
    base::writeFile(folder / "common_mp.ff", formats::writeZone(zones.common));
}

void installImages(const base::Path& contentFolder, const base::Path& packFolder) {
    std::vector<formats::IwdFile> files;
    for (const assets::Image& image : paintImages(contentFolder)) {
        if (!image.pixels) continue;
        // Stored as they are: every launch would pay for inflating them, and DXT shrinks little.
        files.push_back({.name = fmt::format("images/{}.iwi", image.name),
                         .bytes = formats::writeIwi(*image.pixels),
                         .compress = false});
    }
    base::writeFile(packFolder / "main" / "iw_00.iwd", formats::writeIwd(files));
}

}  // namespace oiw::pack

// Writes the base pack as a miniature install, in CoD4's own formats. The same sources give the same bytes.
#pragma once

#include "base/files.h"

namespace oiw::pack {

// zone/english/*.ff below `packFolder`.
void installZones(const base::Path& contentFolder, const base::Path& packFolder);

// main/iw_00.iwd below `packFolder`.
void installImages(const base::Path& contentFolder, const base::Path& packFolder);

}  // namespace oiw::pack

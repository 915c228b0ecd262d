// Bakes the pack's maps and writes their files. The same sources give the same bytes.
#pragma once

#include <string>
#include <vector>

#include "base/files.h"

namespace oiw::pack {

// Of each maps/mp_*.txt, sorted.
std::vector<std::string> mapNames(const base::Path& contentFolder);

// zone/english/NAME.ff, NAME_load.ff and main/iw_NAME.iwd below `packFolder`. It needs no other part of the
// pack.
void installMap(const base::Path& contentFolder, const base::Path& packFolder, const std::string& name,
                bool isDraft);

}  // namespace oiw::pack

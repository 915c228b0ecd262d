// String tables, localized strings and raw files.
//
//     table mp/mapsTable.csv {
//         row mp_example desert desert MPUI_EXAMPLE    # short rows are filled up with empty cells
//         string MPUI_EXAMPLE "Example"                # also outside a table
//     }
//     info info/example HEADING { key value }          # the raw file HEADING\key\value
#pragma once

#include <span>

#include "assets/text_assets.h"
#include "pack/references.h"
#include "pack/source.h"

namespace oiw::pack {

struct Texts {
    std::vector<assets::StringTable> tables;
    std::vector<assets::LocalizedString> strings;
    std::vector<assets::RawFile> files;
};

// `table`, `string` and `info` statements.
Texts compileTexts(std::span<const Statement> sources);

// Every file below the folder, named by its path there. The animations of a player script become references.
std::vector<assets::RawFile> readRawFiles(const base::Path& folder, std::vector<Reference>& references);

}  // namespace oiw::pack

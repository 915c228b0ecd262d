// Names that one source gives for assets that another makes. They are checked once all are compiled.
#pragma once

#include <span>
#include <string>

#include "assets/library.h"
#include "pack/source.h"

namespace oiw::pack {

struct Reference {
    Reference(std::string_view assetKind, std::string assetName, const Statement& user)
        : kind{assetKind}, name{std::move(assetName)}, file{user.file}, line{user.line} {}

    std::string_view kind;  // as in a zone's listing, such as "xanim"
    std::string name;
    std::string file;
    int line;
};

// Throws base::Error, with its file and line, for the first that the base pack's layers lack.
void checkReferences(std::span<const Reference> references, const assets::Library& pack);

}  // namespace oiw::pack

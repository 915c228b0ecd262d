// Which layout a zone has. Only the one that is asked for gets parsed.
#pragma once

#include "formats/zone/container.h"
#include "formats/zone/layout.h"

namespace oiw::formats::zone {

// With pointers of 4 bytes.
const Layout& layoutOf(Game game);

// Tells Modern Warfare 2's two widths of pointer apart. Ask before the stream is read, which changes it.
const Layout& layoutOf(const InflatedZone& zone);

}  // namespace oiw::formats::zone

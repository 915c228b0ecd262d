// The assets that every install has, to take the place of missing ones. They show and sound nothing.
#pragma once

#include "assets/bundle.h"

namespace oiw::pack {

// All but the default weapon and font, which have sources of their own.
void addDefaultAssets(assets::Bundle& zone);

}  // namespace oiw::pack

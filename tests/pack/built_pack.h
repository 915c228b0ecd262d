// The base pack as the build left it.
#pragma once

#include "assets/bundle.h"
#include "base/error.h"
#include "install/content.h"

namespace oiw::test {

inline const assets::Library& builtPack() {
    static base::Jobs jobs;
    static const install::Content content{{.install = std::nullopt}, jobs};
    return content.library();
}

template <typename Asset>
const Asset& packed(std::string_view name) {
    const auto* asset = builtPack().find<Asset>(name);
    if (asset == nullptr) base::fail("the pack has no '{}'", name);
    return *asset;
}

}  // namespace oiw::test

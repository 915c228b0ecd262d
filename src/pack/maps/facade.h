// One storey of a wall, as a row of equal bays. A letter says what each bay holds.
#pragma once

#include "pack/maps/site.h"

namespace oiw::pack {

struct Facade {
    float length = 0;  // along +x. The outside is at y = 0, and faces -y
    float thickness = 0;
    float height = 0;
    std::string bays = ".";
    // The part of the style that runs along the foot of each face, if any.
    std::string outerSkirt;
    std::string innerSkirt;
    bool isPartition = false;  // the inside's finish on both faces, and no outdoor trim
};

void layFacade(const Mason& mason, const Facade& facade, const Site& site, const Statement& use);

}  // namespace oiw::pack

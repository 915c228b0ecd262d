#include "client/couch/split_screen.h"

namespace oiw::client {

render::Viewport shareOf(render::Viewport area, size_t player, size_t playerCount, bool sideBySide) {
    const auto half = [](render::Viewport whole, bool across, bool second) {
        int& start = across ? whole.x : whole.y;
        int& length = across ? whole.width : whole.height;
        start += second ? length / 2 : 0;
        length = second ? length - length / 2 : length / 2;
        return whole;
    };
    if (playerCount == 1) return area;
    if (playerCount == 4) return half(half(area, false, player >= 2), true, player % 2 == 1);
    const render::Viewport side = half(area, sideBySide, player > 0);
    return playerCount == 3 && player > 0 ? half(side, !sideBySide, player == 2) : side;
}

}  // namespace oiw::client

// The panel on our Join Game screen that tells of the chosen server.
#pragma once

#include "client/browser/server_rows.h"
#include "menu/widget.h"

namespace oiw::client {

// Its map, its rules and its players.
void paintServerDetails(const menu::Easel& easel, const ServerRow& row);

}  // namespace oiw::client

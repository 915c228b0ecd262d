// The browser's rows in the columns that an install's menus have for them.
#pragma once

#include "client/browser/directory.h"
#include "menu/host.h"

namespace oiw::client {

// Feeder 2, in the order of ServerColumn.
menu::List retailServerList(const Directory& directory);
// Feeder 13: a server's settings, and then its players.
menu::List retailStatusList(const ServerRow& row);

}  // namespace oiw::client

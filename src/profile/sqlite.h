// SQLite's handles, with owners and exceptions.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "base/error.h"
#include "base/files.h"

struct sqlite3;
struct sqlite3_stmt;

namespace oiw::profile {

// Its message is the cause alone.
class StorageError : public base::Error {
public:
    enum class Kind : uint8_t { Damaged, Newer, Other };

    StorageError(Kind what, std::string_view cause) : base::Error{cause}, kind{what} {}

    Kind kind;
};

// A statement that is under way. One text can be so only once at a time.
class Query {
public:
    explicit Query(sqlite3_stmt* statement) : statement_{statement} {}

    // Each takes the next parameter.
    void bind(int64_t number);
    void bind(std::string_view text);

    // Whether there is another row.
    bool step();
    // Each gives the row's next column.
    int64_t number();
    std::string text();

private:
    struct Reset {
        void operator()(sqlite3_stmt* statement) const;
    };

    std::unique_ptr<sqlite3_stmt, Reset> statement_;
    int parameter_ = 0;
    int column_ = 0;
};

class Connection {
public:
    enum class Access : uint8_t {
        Write,
        Read,
        Peek,  // takes no lock and makes no file, and does not see what is still in the write-ahead log
    };

    // To a new database in memory.
    Connection();
    Connection(const base::Path& file, Access access);

    template <typename... Values>
    Query query(const std::string& sql, const Values&... values) const {
        Query started{prepare(sql)};
        (started.bind(values), ...);
        return started;
    }
    template <typename... Values>
    void run(const std::string& sql, const Values&... values) const {
        query(sql, values...).step();
    }
    // The first cell, or 0 if there is no row.
    template <typename... Values>
    int64_t number(const std::string& sql, const Values&... values) const {
        Query started = query(sql, values...);
        return started.step() ? started.number() : 0;
    }

    // Any number of statements, without parameters.
    void execute(const char* sql) const;
    void copyTo(Connection& other) const;
    bool isReadOnly() const;
    // Until this is called, closing moves nothing from the write-ahead log into the file.
    void tidyOnClose();

private:
    friend class Transaction;

    struct Close {
        void operator()(sqlite3* database) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    void open(const std::string& uri, int flags);
    sqlite3_stmt* prepare(const std::string& sql) const;

    std::unique_ptr<sqlite3, Close> database_;
    mutable std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

// Rolled back unless it is committed.
class Transaction {
public:
    enum class Kind : uint8_t { Read, Write };

    Transaction(const Connection& connection, Kind kind);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit() { connection_.execute("COMMIT"); }

private:
    const Connection& connection_;
};

}  // namespace oiw::profile

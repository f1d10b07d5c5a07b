// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

// For local chains only.

interface Pool {
    function token0() external view returns (address);
    function token1() external view returns (address);
    function tickSpacing() external view returns (int24);
    function initialize(uint160 price) external;
    function mint(address owner, int24 lower, int24 upper, uint128 amount, bytes calldata) external;
    function swap(address to, bool zeroForOne, int256 amount, uint160 limit, bytes calldata) external;
}

interface Factory {
    function createPool(address a, address b, uint24 fee) external returns (Pool);
    function getPool(address a, address b, uint24 fee) external view returns (Pool);
}

interface Mintable {
    function mint(address to, uint256 amount) external;
}

// As WETH9 does, it logs no Transfer for a deposit or a withdrawal.
contract WrappedEther {
    event Deposit(address indexed to, uint256 value);
    event Withdrawal(address indexed from, uint256 value);
    event Transfer(address indexed from, address indexed to, uint256 value);
    event Approval(address indexed owner, address indexed spender, uint256 value);

    string public constant name = "Wrapped Ether";
    string public constant symbol = "WETH";
    uint8 public constant decimals = 18;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    function deposit() external payable {
        mint(msg.sender, msg.value);
    }

    // Backed by the balance that the contract is given when it is placed.
    function mint(address to, uint256 amount) public {
        balanceOf[to] += amount;
        emit Deposit(to, amount);
    }

    function withdraw(uint256 amount) external {
        balanceOf[msg.sender] -= amount;
        emit Withdrawal(msg.sender, amount);
        (bool sent,) = msg.sender.call{value: amount}("");
        require(sent);
    }

    function approve(address spender, uint256 amount) external returns (bool) {
        allowance[msg.sender][spender] = amount;
        emit Approval(msg.sender, spender, amount);
        return true;
    }

    function transfer(address to, uint256 amount) external returns (bool) {
        return transferFrom(msg.sender, to, amount);
    }

    function transferFrom(address from, address to, uint256 amount) public returns (bool) {
        if (from != msg.sender) allowance[from][msg.sender] -= amount;
        balanceOf[from] -= amount;
        balanceOf[to] += amount;
        emit Transfer(from, to, amount);
        return true;
    }
}

// Pays pools by minting, which every test token allows.
contract MarketMaker {
    function open(Factory factory, address a, address b, uint24 fee, uint160 price, uint128 liquidity) external {
        Pool pool = factory.createPool(a, b, fee);
        pool.initialize(price);
        int24 edge = (887272 / pool.tickSpacing()) * pool.tickSpacing();
        pool.mint(address(this), -edge, edge, liquidity, "");
    }

    function sell(Factory factory, address sold, address bought, uint24 fee, int256 amount) external {
        uint160 limit = sold < bought ? 4295128740 : 1461446703485210103287273052203988822378723970341;
        factory.getPool(sold, bought, fee).swap(address(this), sold < bought, amount, limit, "");
    }

    function uniswapV3MintCallback(uint256 owed0, uint256 owed1, bytes calldata) external {
        uniswapV3SwapCallback(int256(owed0), int256(owed1), msg.data[:0]);
    }

    function uniswapV3SwapCallback(int256 owed0, int256 owed1, bytes calldata) public {
        if (owed0 > 0) Mintable(Pool(msg.sender).token0()).mint(msg.sender, uint256(owed0));
        if (owed1 > 0) Mintable(Pool(msg.sender).token1()).mint(msg.sender, uint256(owed1));
    }
}

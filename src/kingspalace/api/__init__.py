"""What the routes and the socket do, under any runtime: requests and messages in, answers out."""

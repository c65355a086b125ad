"""Plays with gql, which first reads the schema by introspection and checks each operation against it."""

import os

from gql import Client, GraphQLRequest
from gql.transport.exceptions import TransportQueryError
from gql.transport.requests import RequestsHTTPTransport

headers = {"Authorization": f"Bearer {os.environ['BAMF_TOKEN']}"}
transport = RequestsHTTPTransport(os.environ["BAMF_URL"], headers=headers)

PERFORM = """mutation ($campaignId: ID!, $text: String!) {
  performText(input: { campaignId: $campaignId, text: $text }) { entry { events { text } } }
}"""

with Client(transport=transport, fetch_schema_from_transport=True) as session:
    viewer = session.execute(GraphQLRequest("{ viewer { campaigns { nodes { id name } } } }"))["viewer"]
    [campaign] = viewer["campaigns"]["nodes"]
    print(campaign["name"])

    for text in ["roll 2d6 for the lock", "xyzzy"]:
        request = GraphQLRequest(PERFORM, variable_values={"campaignId": campaign["id"], "text": text})
        try:
            print(session.execute(request)["performText"]["entry"]["events"][0]["text"])
        except TransportQueryError as error:
            print(error.errors[0]["extensions"]["code"])
